import type { Component, GameNode } from "../components/objects.js";

/** A collider belongs to the nearest Rigidbody2D at or above its object. */
export const bodyOf = ({ ancestors }: GameNode): Component | undefined =>
  ancestors.flatMap(({ components }) => components).find(({ type }) => type === "Rigidbody2D");
