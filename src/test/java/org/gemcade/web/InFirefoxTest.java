package org.gemcade.web;

import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;

/** The element's and the games' tests once more, in a second browser. */
@Tag(Browser.FIREFOX)
class InFirefoxTest {
    @Nested
    class Element extends ElementInBrowserTest {}

    @Nested
    class Sites extends SitesInBrowserTest {}

    @Nested
    class Members extends MembersInBrowserTest {}

    @Nested
    class Packs extends PacksInBrowserTest {}

    @Nested
    class Play extends PlayInBrowserTest {}

    @Nested
    class Visits extends VisitsInBrowserTest {}
}
