package org.gemcade.app.launcher;

import static org.gemcade.app.text.Wording.say;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import javax.swing.TransferHandler;
import org.gemcade.app.controls.LauncherServices;
import org.gemcade.app.text.Wording;

/** Opens a file or folder that is dropped on the window. */
final class FileDrop extends TransferHandler {
    private final LauncherServices services;

    FileDrop(LauncherServices services) {
        this.services = services;
    }

    @Override
    public boolean canImport(TransferSupport support) {
        // A drop that is taken as a move lets the file manager delete the file.
        if (support.isDrop() && (support.getSourceDropActions() & COPY) != 0) {
            support.setDropAction(COPY);
        }
        return support.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
                && (!support.isDrop() || support.getDropAction() != MOVE);
    }

    @Override
    public boolean importData(TransferSupport support) {
        try {
            List<?> files = (List<?>) support.getTransferable().getTransferData(DataFlavor.javaFileListFlavor);
            if (files.size() == 1) {
                services.files().open(((File) files.get(0)).toPath());
                return true;
            }
            services.notices().fail(say("launcher.drop.one"));
        } catch (IOException | UnsupportedFlavorException | InvalidPathException e) {
            services.notices().fail(say("launcher.drop.unreadable", Wording.reason(e)));
        }
        return false;
    }
}
