/** `Hero` for `Assets/Hero.prefab`. */
export const stemOf = (path: string): string => path.replace(/^.*[/\\]|\.\w+$/g, "");
