package org.gemcade.app.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.gemcade.online.server.MazeServer;
import org.gemcade.online.server.ServerOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class CommandsTest {
    private final StringWriter out = new StringWriter();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    --port 70000                                          | --port takes 0 to 65535, not 70000
                    --max-connections 0                                   | --max-connections takes 1 to
                    --max-per-address 0                                   | --max-per-address takes 1 to
                    --max-guesses 0                                       | --max-guesses takes 1 to
                    --trusted-proxy localhost                             | is not a proxy's address
                    --trusted-proxy 10.0.0.0/33                           | is not a proxy's address
                    --allow-origin *                                      | is not a site's address
                    --public-url https://example.org/maze                 | is not a site's address
                    --db jdbc:h2:mem?password=secret                      | a database's URL is
                    --db jdbc:postgresql://127.0.0.1:x/maze?password=secret | a database's URL is
                    --keystore missing.p12                                | missing.p12: there is no such file
                    --keystore pom.xml                                    | pom.xml: this is not a PKCS #12 or JKS keystore
                    --smtp smtp://127.0.0.1                               | --smtp and --mail-from go together
                    --smtp 127.0.0.1:25 --mail-from a@example.org         | an SMTP server is smtp://
                    --smtp smtp://a:secret@127.0.0.1 --mail-from a@example.org | belongs in GEMCADE_SMTP_PASSWORD
                    --smtp smtp://127.0.0.1 --mail-from nobody            | is not an e-mail address
                    """)
    void theServerNamesWhatIsWrongWithItsOptionsButNeverAPassword(String options, String message) {
        assertThatThrownBy(() -> run(new ServerCommand(), options))
                .hasMessageContaining(message)
                .hasMessageNotContaining("secret");
    }

    @Test
    void botsNeedCompany() {
        assertThatThrownBy(() -> run(new BotsCommand(), "--server 127.0.0.1 --players 1"))
                .hasMessage("--players takes 2 to 10000, not 1");
    }

    @Test
    void botsThatCannotAllPlayReportWhyAndFail(@TempDir Path folder) throws Exception {
        try (MazeServer server =
                MazeServer.start(ServerOptions.in(folder).withPort(0).withMaxConnections(0))) {
            String address = "127.0.0.1:" + server.port();

            assertThat(run(new BotsCommand(), "--players 2 --server " + address))
                    .isEqualTo(1);
        }

        assertThat(out.toString().lines()).startsWith("races finished: 0", "errors: 2", "  2 x The server is full.");
    }

    private int run(Callable<Integer> command, String options) throws Exception {
        new CommandLine(command).setOut(new PrintWriter(out)).parseArgs(options.split(" "));
        return command.call();
    }
}
