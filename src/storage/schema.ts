import { type GenericSchema, parse } from 'valibot';
import { type Format, type Reading, readFormat } from '../engine/format.ts';

/** A format whose schema is valibot's. */
export type SchemaFormat<T> = Omit<Format<T>, 'schema'> & { schema: GenericSchema<unknown, T> };

export function readBySchema<T>(format: SchemaFormat<T>, stored: unknown): Reading<T> {
  return readFormat({ ...format, schema: (value) => parse(format.schema, value, { abortEarly: true }) }, stored);
}
