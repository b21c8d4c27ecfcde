package dev.nonet.formats;

import java.util.ArrayList;
import java.util.List;

/** One text a slot of a batch, empty unless set. Costs nothing while it is unused. */
public final class TextColumn {
    private final List<String> texts = new ArrayList<>();

    public String get(int slot) {
        return slot < texts.size() ? texts.get(slot) : "";
    }

    public void set(int slot, String text) {
        if (slot < texts.size()) {
            texts.set(slot, text);
        } else if (!text.isEmpty()) {
            while (texts.size() < slot) {
                texts.add("");
            }
            texts.add(text);
        }
    }

    /** The slots from this one on are all empty; 0 for a column that was never used. */
    public int extent() {
        return texts.size();
    }
}
