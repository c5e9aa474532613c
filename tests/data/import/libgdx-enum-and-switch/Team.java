package game;
public enum Team {
    RED((short) -1), BLUE((short) -2);
    private final short group;
    Team(short group) { this.group = group; }
    public short getGroup() { return group; }
}
