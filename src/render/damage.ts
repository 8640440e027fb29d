/** The part of the canvas that a frame must draw again, in pixels from its top left. */
export interface Damage {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Further than any canvas reaches. An integer, as a field that holds Infinity makes garbage when it is read. */
const FAR_PX = 1 << 20;

export function clearDamage(damage: Damage): Damage {
  damage.left = damage.top = FAR_PX;
  damage.right = damage.bottom = -FAR_PX;
  return damage;
}

export function createDamage(): Damage {
  return clearDamage({ left: 0, top: 0, right: 0, bottom: 0 });
}

export function addDamage(damage: Damage, left: number, top: number, right: number, bottom: number): void {
  damage.left = Math.min(damage.left, Math.floor(left) | 0);
  damage.top = Math.min(damage.top, Math.floor(top) | 0);
  damage.right = Math.max(damage.right, Math.ceil(right) | 0);
  damage.bottom = Math.max(damage.bottom, Math.ceil(bottom) | 0);
}

export function mergeDamage(damage: Damage, { left, top, right, bottom }: Damage): void {
  addDamage(damage, left, top, right, bottom);
}

export function damageAll(damage: Damage): void {
  addDamage(damage, 0, 0, FAR_PX, FAR_PX);
}

export function overlaps(a: Damage, b: Damage): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
