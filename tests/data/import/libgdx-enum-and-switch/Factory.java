package game;
public final class Factory {
    private static Factory instance;
    public static Factory getInstance() {
        if (instance == null) instance = new Factory();
        return instance;
    }
    public Body make(World world, Kind kind, Team team) {
        BodyDef def = new BodyDef();
        def.type = kind == Kind.WALL ? BodyType.StaticBody : BodyType.DynamicBody;
        FixtureDef fix = new FixtureDef();
        fix.filter.categoryBits = kind.bit();
        switch (kind) {
            case SHOT: fix.isSensor = true;
            case SHIP: fix.filter.maskBits = Kind.mask(Kind.WALL, Kind.ROCK); break;
            default: fix.filter.maskBits = -1;
        }
        if (team != null) fix.filter.groupIndex = team.getGroup();
        Body body = world.createBody(def);
        body.createFixture(fix).setUserData(kind);
        return body;
    }
}
