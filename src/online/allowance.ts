export interface Rate {
  perSecond: number;
  /** The most that can be saved up. */
  burst: number;
}

/** A token bucket, full at first. The function spends `cost`, and says whether there was that much. */
export function createAllowance({ perSecond, burst }: Rate): (nowMs: number, cost?: number) => boolean {
  let left = burst;
  let lastMs = -Infinity;
  return (nowMs, cost = 1) => {
    left = Math.min(burst, left + ((nowMs - lastMs) * perSecond) / 1000);
    lastMs = nowMs;
    if (cost > left) return false;
    left -= cost;
    return true;
  };
}
