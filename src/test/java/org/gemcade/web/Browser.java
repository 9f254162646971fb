package org.gemcade.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * The headless Chromium on PATH, or Firefox for a test that is tagged so, shared by all tests. A test fails if its page
 * logs an error. What needs Chromium's tools, such as a finger, is passed over in Firefox.
 */
final class Browser implements BeforeEachCallback, AfterEachCallback {
    static final Path WEB = Path.of("target/web").toAbsolutePath();

    static final String FIREFOX = "firefox";

    private static final Duration PATIENCE = Duration.ofSeconds(60);
    static final Path OUTPUT = Path.of("target/browser").toAbsolutePath();

    /** Games are 640 by 480 from the top left corner. Frames, events and vibrations are noted. The encoding is an old one. */
    private static final String PAGE = """
            <!DOCTYPE html><meta charset="windows-1252"><meta name="viewport" content="width=device-width">
            <style>body { margin: 0; height: 5000px } gemcade-game { width: 640px }</style>
            <script>
              var frameCount = 0, events = [], vibrations = [], uncaught = [], nextFrame = requestAnimationFrame.bind(window);
              addEventListener('error', event => uncaught.push(event.message));
              window.requestAnimationFrame = callback => (frameCount++, nextFrame(callback));
              navigator.vibrate = millis => vibrations.push(millis);
              for (const type of ['score', 'phase', 'game-over']) {
                addEventListener(type, event => events.push({type, id: event.target.id, ...event.detail}));
              }
            </script>
            <script src="../web/gemcade.js"></script>
            """;

    private record Running(RemoteWebDriver driver) implements AutoCloseable {
        @Override
        public void close() {
            driver.quit();
        }
    }

    private RemoteWebDriver driver;
    private boolean failedRequestsMeant;

    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        Files.createDirectories(OUTPUT);
        boolean firefox = context.getTags().contains(FIREFOX);
        driver = context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .computeIfAbsent(
                        List.of(Running.class, firefox),
                        key -> new Running(firefox ? firefox() : chromium()),
                        Running.class)
                .driver();
        if (!firefox) {
            device(1280, 800, 1, false);
        }
    }

    @Override
    public void afterEach(ExtensionContext context) {
        Object uncaught = get("globalThis.uncaught ?? []");
        driver.get("about:blank");
        if (driver instanceof ChromeDriver) {
            assertThat(driver.manage().logs().get(LogType.BROWSER))
                    .filteredOn(entry -> entry.getLevel().equals(Level.SEVERE))
                    .filteredOn(
                            entry -> !(failedRequestsMeant && entry.getMessage().contains("Failed to load")))
                    .isEmpty();
        }
        assertThat(uncaught).isEqualTo(List.of());
    }

    private static FirefoxDriver firefox() {
        return new FirefoxDriver(
                new GeckoDriverService.Builder()
                        .usingDriverExecutable(onPath("geckodriver"))
                        .build(),
                new FirefoxOptions()
                        .setBinary(onPath("firefox-esr").toPath())
                        .addArguments("--headless", "--width=1280", "--height=900")
                        .addPreference("intl.accept_languages", "en-US")
                        .addPreference("general.smoothScroll", false));
    }

    private static ChromeDriver chromium() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--accept-lang=en-US")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync")
                .addArguments(
                        "--disable-smooth-scrolling",
                        "--disable-backgrounding-occluded-windows",
                        "--window-size=1280,1000");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
    }

    private static File onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(program + " is not on PATH"));
    }

    RemoteWebDriver driver() {
        return driver;
    }

    /** Lets the page's requests fail. */
    void expectFailedRequests() {
        failedRequestsMeant = true;
    }

    /** Sends a command to Chromium's tools. */
    Map<String, Object> devTools(String command, Map<String, Object> arguments) {
        assumeTrue(driver instanceof ChromeDriver, "needs Chromium's tools");
        return ((ChromeDriver) driver).executeCdpCommand(command, arguments);
    }

    void device(int width, int height, double pixelRatio, boolean touch) {
        devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", pixelRatio, "mobile", touch));
        devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", touch));
    }

    /** Sets the languages that the browser asks for, as in "de-AT,en". */
    void prefer(String languages) {
        devTools(
                "Emulation.setUserAgentOverride",
                Map.of("userAgent", get("navigator.userAgent"), "acceptLanguage", languages));
    }

    /** Opens a page with the script and this body. */
    void show(String body) throws IOException {
        open(Files.writeString(OUTPUT.resolve("page.html"), PAGE + body));
    }

    /** Opens such a page from a site. */
    void show(Site site, String body) throws IOException {
        Files.writeString(OUTPUT.resolve("page.html"), PAGE + body);
        open(site.address("browser/page.html"));
    }

    void open(Path page) {
        open(page.toAbsolutePath().toUri().toString());
    }

    /** Makes this all that pages opened as files have stored. */
    void store(Map<String, String> items) throws IOException {
        show("");
        run("localStorage.clear(); Object.assign(localStorage, arguments[0])", items);
    }

    /** Loads a page, even if only its fragment differs from the one on show. */
    void open(String address) {
        driver.get("about:blank");
        driver.get(address);
        passFrames(2);
    }

    Object run(String script, Object... arguments) {
        if (driver instanceof FirefoxDriver) {
            // Its driver's sandbox cannot see what a page declares with let or const.
            return driver.executeScript(
                    "return window.eval(`(function() {${arguments[0]}\\n})`)(...arguments[1])",
                    script,
                    List.of(arguments));
        }
        return driver.executeScript(script, arguments);
    }

    Object get(String expression) {
        return run("return " + expression);
    }

    void await(String condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!Boolean.TRUE.equals(get("Boolean(" + condition + ")"))) {
            assertThat(deadline - System.nanoTime())
                    .as("time to wait for " + condition)
                    .isPositive();
            passFrames(1);
        }
    }

    /** Waits for the browser's frames, without adding to the page's count. */
    void passFrames(int count) {
        driver.executeAsyncScript("""
                const [count, done] = arguments, next = typeof nextFrame === 'function' ? nextFrame : requestAnimationFrame;
                const pass = left => left ? next(() => pass(left - 1)) : done();
                pass(count);
                """, count);
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    Actions actions() {
        return new Actions(driver);
    }

    void type(CharSequence... keys) {
        actions().sendKeys(keys).perform();
    }

    /** Puts a finger down on the first point and draws it through the others, given as x, y, x, y. */
    void touch(int... path) {
        for (int i = 0; i < path.length; i += 2) {
            finger(i == 0 ? "touchStart" : "touchMove", List.of(Map.of("x", path[i], "y", path[i + 1])));
        }
    }

    void lift() {
        finger("touchEnd", List.of());
    }

    void tap(int x, int y) {
        touch(x, y);
        lift();
    }

    private void finger(String type, List<?> points) {
        devTools("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", points));
    }

    /** Leaves a picture in target/browser/. */
    void screenshot(String name) throws IOException {
        Files.write(OUTPUT.resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
    }
}
