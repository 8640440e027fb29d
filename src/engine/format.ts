export type Fields = Record<string, unknown>;

/** Something that is stored or shared, and so must still be read after it has changed. */
export interface Format<T> {
  /** Its `format` field, if it names itself. */
  readonly name?: string;
  /** The newest. Versions count from 1. */
  readonly version: number;
  /** By the version that each leads to. A version that only adds optional fields needs none. */
  readonly migrations?: Record<number, (older: Fields) => Fields>;
  /** Checks a migrated value, and throws if it is damaged. */
  schema(value: Fields, storedVersion: number): T;
}

export type FormatFault = 'other-format' | 'bad-version' | 'newer' | 'damaged';
export type Reading<T> = { value: T; fault?: undefined } | { fault: FormatFault; cause?: unknown };

export function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function versionFault(version: unknown, newest: number): 'bad-version' | 'newer' | undefined {
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) return 'bad-version';
  return version > newest ? 'newer' : undefined;
}

/** Checks the name and the version, migrates, then checks the fields. The caller puts a fault into words. */
export function readFormat<T>(format: Format<T>, stored: unknown): Reading<T> {
  let value = isRecord(stored) ? stored : {};
  if (format.name && value.format !== format.name) return { fault: 'other-format' };
  const fault = versionFault(value.version, format.version);
  if (fault) return { fault };
  const storedVersion = value.version as number;
  try {
    for (let version = storedVersion + 1; version <= format.version; version++) {
      value = { ...(format.migrations?.[version]?.(value) ?? value), version };
    }
    return { value: format.schema(value, storedVersion) };
  } catch (cause) {
    return { fault: 'damaged', cause };
  }
}
