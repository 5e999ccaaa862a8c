package game.yizi;

import android.app.AlertDialog;
import android.app.NativeActivity;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.graphics.Insets;
import android.media.AudioManager;
import android.net.Uri;
import android.os.Build;
import android.os.Bundle;
import android.os.Process;
import android.util.Log;
import android.view.DisplayCutout;
import android.view.View;
import android.view.WindowInsets;
import android.view.WindowInsetsController;
import android.view.WindowManager.LayoutParams;
import android.widget.Toast;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** Hosts libyizi.so, and does for it what only Java can: insets, the picker and alerts. */
@SuppressWarnings("deprecation") // Android 8 to 10 have only the older calls for system bars.
public class GameActivity extends NativeActivity {
    private static final int OFFER = 1;
    private static final int PICK = 2;
    /** More than the game accepts, so that it refuses a file that was cut short here. */
    private static final long PICK_LIMIT = 17L << 20;

    private final ExecutorService copier = Executors.newSingleThreadExecutor();
    private String offerPath;
    private String pickPath;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        if (state != null) {
            offerPath = state.getString("offerPath");
            pickPath = state.getString("pickPath");
        }
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        fillScreen();
        // The surface is the whole window's. Padding moves only NativeActivity's empty view,
        // whose bounds the game reads as its content rectangle.
        findViewById(android.R.id.content).setOnApplyWindowInsetsListener(GameActivity::pad);
    }

    /** The system may end the process while the picker is in front. */
    @Override
    protected void onSaveInstanceState(Bundle state) {
        super.onSaveInstanceState(state);
        state.putString("offerPath", offerPath);
        state.putString("pickPath", pickPath);
    }

    @Override
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        if (focused) {
            fillScreen();
        }
    }

    /** NativeActivity would wait here for android_main to return, which winit never does. */
    @Override
    protected void onDestroy() {
        // Suspends the game, which saves, unless the surface has gone already.
        surfaceDestroyed(null);
        copier.shutdown();
        try {
            copier.awaitTermination(2, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        Process.killProcess(Process.myPid());
        super.onDestroy();
    }

    private void fillScreen() {
        if (Build.VERSION.SDK_INT >= 28) {
            LayoutParams layout = getWindow().getAttributes();
            layout.layoutInDisplayCutoutMode = Build.VERSION.SDK_INT >= 30
                    ? LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_ALWAYS
                    : LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_SHORT_EDGES;
            getWindow().setAttributes(layout);
        }
        if (Build.VERSION.SDK_INT >= 30) {
            getWindow().setDecorFitsSystemWindows(false);
            WindowInsetsController bars = getWindow().getInsetsController();
            if (bars != null) {
                bars.setSystemBarsBehavior(
                        WindowInsetsController.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE);
                bars.hide(WindowInsets.Type.systemBars());
            }
        } else {
            // Without LAYOUT_STABLE, so that a hidden bar leaves no inset.
            getWindow().getDecorView().setSystemUiVisibility(View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
                    | View.SYSTEM_UI_FLAG_FULLSCREEN
                    | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION
                    | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
                    | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION);
        }
    }

    private static WindowInsets pad(View content, WindowInsets insets) {
        if (Build.VERSION.SDK_INT >= 30) {
            Insets edge = insets.getInsets(
                    WindowInsets.Type.systemBars() | WindowInsets.Type.displayCutout());
            content.setPadding(edge.left, edge.top, edge.right, edge.bottom);
            return insets;
        }
        int left = insets.getSystemWindowInsetLeft();
        int top = insets.getSystemWindowInsetTop();
        int right = insets.getSystemWindowInsetRight();
        int bottom = insets.getSystemWindowInsetBottom();
        if (Build.VERSION.SDK_INT >= 28) {
            DisplayCutout cutout = insets.getDisplayCutout();
            if (cutout != null) {
                left = Math.max(left, cutout.getSafeInsetLeft());
                top = Math.max(top, cutout.getSafeInsetTop());
                right = Math.max(right, cutout.getSafeInsetRight());
                bottom = Math.max(bottom, cutout.getSafeInsetBottom());
            }
        }
        content.setPadding(left, top, right, bottom);
        return insets;
    }

    /** Copies the file at {@code path} to where the player chooses. Called by the game's thread. */
    public void offerFile(String path) {
        runOnUiThread(() -> {
            offerPath = path;
            // Given any more exact type, the picker may add an extension to the name.
            ask(OFFER, new Intent(Intent.ACTION_CREATE_DOCUMENT)
                    .setType("application/octet-stream")
                    .putExtra(Intent.EXTRA_TITLE, new File(path).getName()));
        });
    }

    /** Makes a file of the player's choice appear at {@code path}. Called by the game's thread. */
    public void pickFile(String path) {
        runOnUiThread(() -> {
            pickPath = path;
            ask(PICK, new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"));
        });
    }

    /** Shows why the game cannot go on, and waits for it to be read. Called by the game's thread. */
    public void alert(String message) throws InterruptedException {
        CountDownLatch closed = new CountDownLatch(1);
        runOnUiThread(() -> new AlertDialog.Builder(this)
                .setMessage(message)
                .setPositiveButton(android.R.string.ok, null)
                .setOnDismissListener(dialog -> closed.countDown())
                .show());
        // The main thread may itself be waiting for the game's.
        closed.await(30, TimeUnit.SECONDS);
    }

    private void ask(int request, Intent intent) {
        try {
            startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), request);
        } catch (ActivityNotFoundException e) {
            complain(R.string.no_picker, e);
        }
    }

    @Override
    protected void onActivityResult(int request, int result, Intent data) {
        super.onActivityResult(request, result, data);
        if (result != RESULT_OK || data == null) {
            return;
        }
        Uri document = data.getData();
        String path = request == OFFER ? offerPath : pickPath;
        copier.execute(() -> {
            try {
                if (request == OFFER) {
                    send(new File(path), document);
                } else {
                    fetch(document, new File(path));
                }
            } catch (IOException | RuntimeException e) {
                // A provider is another app's code: it may throw anything, or return null.
                complain(request == OFFER ? R.string.offer_failed : R.string.pick_failed, e);
            }
        });
    }

    private void send(File file, Uri document) throws IOException {
        try (InputStream in = new FileInputStream(file);
                OutputStream out = overwrite(document)) {
            copy(in, out, Long.MAX_VALUE);
        }
    }

    /** Plain "w" may leave the tail of a longer file, but some providers know no other mode. */
    private OutputStream overwrite(Uri document) throws IOException {
        try {
            return getContentResolver().openOutputStream(document, "wt");
        } catch (FileNotFoundException | IllegalArgumentException
                | UnsupportedOperationException e) {
            return getContentResolver().openOutputStream(document, "w");
        }
    }

    /** The game polls for the file, so it must appear whole. */
    private void fetch(Uri document, File file) throws IOException {
        Files.createDirectories(file.toPath().getParent());
        File partial = new File(file.getParentFile(), "." + file.getName() + ".part");
        try {
            try (InputStream in = getContentResolver().openInputStream(document);
                    OutputStream out = new FileOutputStream(partial)) {
                copy(in, out, PICK_LIMIT);
            }
            Files.move(partial.toPath(), file.toPath(), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            partial.delete();
        }
    }

    private static void copy(InputStream in, OutputStream out, long limit) throws IOException {
        byte[] buffer = new byte[1 << 16];
        while (limit > 0) {
            int count = in.read(buffer, 0, (int) Math.min(buffer.length, limit));
            if (count < 0) {
                return;
            }
            out.write(buffer, 0, count);
            limit -= count;
        }
    }

    private void complain(int message, Exception cause) {
        Log.w("yizi", cause);
        runOnUiThread(() -> Toast.makeText(this, message, Toast.LENGTH_LONG).show());
    }
}
