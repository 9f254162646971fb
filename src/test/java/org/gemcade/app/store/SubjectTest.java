package org.gemcade.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SubjectTest {
    @Test
    void aSubjectComesBackAsItWasStored() {
        for (boolean generated : List.of(false, true)) {
            Subject subject = new Subject("gems lives=9", "Hard rooms", generated);

            assertThat(Subject.in(subject.addedTo(Map.of("title", "any")))).isEqualTo(subject);
        }
    }
}
