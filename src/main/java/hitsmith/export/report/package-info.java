/** Frame data for people: tables, a web page and GIFs. */
@NullMarked
package hitsmith.export.report;

import org.jspecify.annotations.NullMarked;
