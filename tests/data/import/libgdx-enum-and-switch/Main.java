package game;
public class Main extends ApplicationAdapter {
    Body ship, border;
    public void create() {
        ship = Factory.getInstance().make(world, Kind.SHIP, Team.BLUE);
        border = Factory.getInstance().make(world, Kind.WALL, null);
        Gdx.input.setInputProcessor(new InputAdapter() {
            @Override public boolean keyDown(int key) {
                Body shot = Factory.getInstance().make(world, Kind.SHOT, Team.RED);
                return true;
            }
        });
    }
}
