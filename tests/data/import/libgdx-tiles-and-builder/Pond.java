package com.pond;
import static com.pond.Bits.*;
public class Pond extends ScreenAdapter {
    private World world = new World(new Vector2(0, -10), true);
    private Body duck, heron;
    @Override public void show() {
        duck = new BodyBuilder().type(BodyType.DynamicBody).filter(DUCK, DUCK_MASK).build(world);
        heron = new BodyBuilder().type(BodyType.KinematicBody).filter(HERON, ~BREAD).build(world);
        Body shore = world.createBody(new BodyDef());
        shore.createFixture(new EdgeShape(), 0f);
        for (MapObject object : map.getLayers().get(2).getObjects()) new Bread(world);
        PointLight.setGlobalContactFilter(DUCK, (short) 0, GROUND);
    }
}
