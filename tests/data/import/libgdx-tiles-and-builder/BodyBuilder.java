package com.pond;
public class BodyBuilder {
    private final BodyDef bodyDef = new BodyDef();
    private final FixtureDef fixtureDef = new FixtureDef();
    public BodyBuilder type(BodyType type) { bodyDef.type = type; return this; }
    public BodyBuilder filter(int category, int mask) {
        fixtureDef.filter.categoryBits = (short) category;
        fixtureDef.filter.maskBits = (short) mask;
        return this;
    }
    public Body build(World world) {
        Body body = world.createBody(bodyDef);
        body.createFixture(fixtureDef);
        return body;
    }
}
