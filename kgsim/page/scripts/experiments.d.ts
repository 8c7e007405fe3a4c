// The records of kgsim/records/ that none of the service's documented routes gives.

import type { Link } from "#records";

export interface Verdict {
  text: string;
  share: number;
  interval: number[];
  required: number;
  passed: boolean;
  failing_seeds: number[];
  reason: string | null;
  chain: Link[];
  at: number | null;
  claim: string | null;
  npc: string | null;
  leaked_at: number | null;
}

export interface StoryTest {
  seeds: number;
  expectations: Verdict[];
  skipped: { seed: number; action: string; reason: string }[];
  names: Record<string, string>;
  unused: Record<string, string[]>;
}

export interface Tuning {
  found: boolean;
  confirmed: { seeds: number; expectations: Verdict[] } | null;
  world_edit: string;
  story_edit: string;
  summary: string;
  stopped: string | null;
  still_failing: string[];
  notes: string[];
}

export interface Solution {
  seeds: { seed: number; solved: boolean; words: string[]; reason: string | null; fair: string | null; reasoning: string[] }[];
  shortest: number | null;
  fragile_texts: string[];
  warnings: string[];
  stopped: string | null;
}

export interface Result<T> {
  found: T;
  is_stale: boolean;
}

/** What can be run, and the latest result for each. */
export interface Experiments {
  stories: string[];
  sources: string[];
  tested: Record<string, Result<StoryTest>>;
  tuned: Record<string, Result<Tuning>>;
  solved: Record<string, Result<Solution>>;
}
