import * as layers from "./layers";
import Ninja from "./Ninja";
export class Roof extends Phaser.Scene {
  private ninja!: Ninja;
  create(): void {
    this.ninja = new Ninja(this, 10, 10);
    const tiles = this.matter.add.rectangle(400, 580, 800, 40, { isStatic: true });
    const lantern = this.matter.add.image(300, 200, "lantern", undefined, { isSensor: true });
    lantern.setStatic(true);
    lantern.setCollisionCategory(layers.Layer.Lantern);
    this.input.on("pointerdown", () => {
      const star = this.matter.add.sprite(0, 0, "star", undefined, { collisionFilter: { ...layers.FILTERS.star, group: -2 } });
      star.setVelocityX(9);
    });
  }
}
