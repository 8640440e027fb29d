import { classic } from './classic.ts';
import { modern } from './modern.ts';
import { neon } from './neon.ts';
import type { RuleSet } from './rule-set.ts';
import { versus } from './versus.ts';

const FIRST = { neon, classic, modern, versus } satisfies Record<string, RuleSet>;

/** Revision n is at index n - 1. A change to a rule or to a randomizer is a new one, so that old games still play. */
export const REVISIONS: Record<RulesName, RuleSet>[] = [FIRST];
/** Those that a new game gets. */
export const RULE_SETS = REVISIONS[REVISIONS.length - 1];

export type RulesName = keyof typeof FIRST;
export const RULES_NAMES = Object.keys(RULE_SETS) as RulesName[];
