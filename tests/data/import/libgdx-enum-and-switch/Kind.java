package game;
public enum Kind {
    WALL, SHIP, SHOT, ROCK;
    public short bit() { return (short) (1 << ordinal()); }
    public static short mask(Kind... kinds) {
        short mask = 0;
        for (Kind kind : kinds) mask |= kind.bit();
        return mask;
    }
}
