// Package manual has only tests. They keep the Markdown pages true: they run the commands of the README and
// the tutorial, follow every link, and look up the names and messages that pages quote.
package manual
