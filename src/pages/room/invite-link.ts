const THIS_MACHINE = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** The room's link for a friend. `isLocal` says that no other device can open it. */
export function inviteLinkOf(
  pageUrl: string,
  lanUrls: readonly string[],
  code: string,
): { link: string; isLocal: boolean } {
  const { origin, pathname, hostname } = new URL(pageUrl);
  const isHere = THIS_MACHINE.test(hostname);
  const page = (isHere && lanUrls[0]) || origin + pathname;
  return { link: `${page}#/room/${code}`, isLocal: isHere && lanUrls.length === 0 };
}
