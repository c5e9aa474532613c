import Phaser from "phaser";
import { Layer } from "./layers";
export default class Ninja extends Phaser.Physics.Matter.Sprite {
  constructor(scene: Phaser.Scene, x: number, y: number) {
    super(scene.matter.world, x, y, "ninja");
    this.setFixedRotation().setCollisionCategory(Layer.Ninja).setCollidesWith([Layer.World, Layer.Lantern]);
    scene.add.existing(this);
  }
}
