package com.pond;
public class Bread extends Tile {
    public Bread(World world) {
        super(world);
        fixture.setSensor(true);
        setCategoryFilter(Bits.BREAD);
    }
    public void onEaten() { setCategoryFilter((short) 0); }
}
