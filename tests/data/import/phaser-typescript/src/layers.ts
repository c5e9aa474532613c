export const enum Layer { World = 1, Ninja = Layer.World << 1, Star = 0b100, Lantern = 1 << 3 }
export const FILTERS = {
  star: { category: Layer.Star, mask: Layer.World | Layer.Lantern },
} as const;
