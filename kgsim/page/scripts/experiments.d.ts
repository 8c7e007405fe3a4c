// The records of kgsim/records/experiments.py that the service's documented routes do not give.

export interface Verdict {
  text: string;
  share: number;
  interval: number[];
  required: number;
  passed: boolean;
  failing_seeds: number[];
  reason: string | null;
  at: number | null;
  claim: string | null;
  npc: string | null;
}

export interface StoryTest {
  seeds: number;
  expectations: Verdict[];
  skipped: { seed: number; action: string; reason: string }[];
}
