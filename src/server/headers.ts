/** Cross-origin isolation, which sharpens `performance.now()` and key timestamps to 5 µs. */
export const ISOLATION_HEADERS = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'Cross-Origin-Resource-Policy': 'same-origin',
};

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "script-src 'self'",
  // The lab's editor injects its styles.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

export const SERVER_HEADERS = {
  ...ISOLATION_HEADERS,
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  // The same address serves each new version, so a browser must ask before it reuses a file.
  'Cache-Control': 'no-cache',
  'X-Content-Type-Options': 'nosniff',
};

/**
 * A room may be in another process, which need not exist yet when the page loads. The service worker keeps the page
 * with its headers, so a host allows that even before it has a Redis.
 */
export const HOST_HEADERS = {
  ...SERVER_HEADERS,
  'Content-Security-Policy': `${CONTENT_SECURITY_POLICY}; connect-src 'self' ws: wss:`,
};
