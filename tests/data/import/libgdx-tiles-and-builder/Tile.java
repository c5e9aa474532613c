package com.pond;
import com.badlogic.gdx.physics.box2d.*;
public abstract class Tile {
    protected Body body;
    protected Fixture fixture;
    public Tile(World world) {
        BodyDef bdef = new BodyDef();
        FixtureDef fdef = new FixtureDef();
        bdef.type = BodyDef.BodyType.StaticBody;
        body = world.createBody(bdef);
        fixture = body.createFixture(fdef);
    }
    public void setCategoryFilter(short bit) {
        Filter filter = new Filter();
        filter.categoryBits = bit;
        fixture.setFilterData(filter);
    }
}
