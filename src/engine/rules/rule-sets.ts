import { classic } from './classic.ts';
import { modern } from './modern.ts';
import { neon } from './neon.ts';
import type { RuleSet } from './rule-set.ts';

/** A change to a rule or to the generator takes a new revision, and the old one must still play. */
export const RULES_REVISION = 1;

export const RULE_SETS = { neon, classic, modern } satisfies Record<string, RuleSet>;

export type RulesName = keyof typeof RULE_SETS;
export const RULES_NAMES = Object.keys(RULE_SETS) as RulesName[];
