package org.gemcade.games.gems.world;

/** Something that lies on the floor until a player picks it up. One instance serves every cell and round. */
public abstract non-sealed class Item implements Kind {
    private final String name;

    /** Creates a kind of item with a {@linkplain #name() name}. */
    protected Item(String name) {
        this.name = name;
    }

    @Override
    public final String name() {
        return name;
    }

    /** Tells whether it counts as a gem: the round is won when the last such item is gone. */
    public boolean isGem() {
        return false;
    }

    /** Called once, when a player has picked it up. */
    public abstract void collect(World world, Player player);
}
