//! Checks tokens and builds a tree, in one pass, as a name is declared before it is used.
//!
//! The parser is written by hand because most of it is messages that know the names in scope,
//! which no grammar gives. After a mistake it goes on at the next statement or line.

mod brackets;
mod call;
mod declaration;
mod expression;
mod input;
mod names;
mod panel;
mod recovery;
mod slips;
mod statement;
mod stray;

use crate::lexer::{Kind, Token};
use crate::mistake::shortened;
use crate::{MOST_MISTAKES, MOST_NESTING, Mistake, Program, Span};
use names::Declared;

/// Reading goes on past the last mistake that is listed, to colour the rest. But explaining a
/// mistake may search the whole text, so there is a limit.
const MOST_REPORTS: usize = 5 * MOST_MISTAKES;

pub(crate) struct Parsed {
    /// It has no code yet, and means nothing if there are mistakes.
    pub program: Program,
    pub mistakes: Vec<Mistake>,
    /// The words that act as keywords, in order.
    pub keywords: Vec<Span>,
    /// Each name that is declared, and the word that declares it.
    pub names: Vec<(Span, &'static str)>,
}

/// A mistake has been listed, and the rest of the statement cannot be read.
struct Failed;
type Parse<T> = Result<T, Failed>;

/// What an expression belongs to, which decides what it may use.
#[derive(Clone, Copy, PartialEq)]
enum Context {
    Setup,
    Tick,
    Answer,
}

struct Parser<'a> {
    text: &'a str,
    reserved: &'a [&'a str],
    /// Without comments, or line ends inside parentheses. The last is the `End`.
    tokens: &'a [Token],
    at: usize,
    program: Program,
    mistakes: Vec<Mistake>,
    keywords: Vec<Span>,
    declared: Vec<Declared<'a>>,
    /// The first use of each name that was not declared by then.
    unknown: Vec<&'a Token>,
    /// The declarations that a text has at most one of.
    singles: Vec<&'a Token>,
    context: Context,
    depth: usize,
    /// How many more `{` than `}` there are, less those that have been reported.
    unclosed_braces: isize,
    /// A line outside the tick was not a declaration, so what seems to be missing may not be.
    has_stray_line: bool,
    /// How many mistakes have been met, listed or not.
    reports: usize,
    gave_up: bool,
}

pub(crate) fn parse(text: &str, tokens: Vec<Token>, reserved: &[&str]) -> Parsed {
    let tokens = brackets::joined_lines(tokens);
    let mut parser = Parser {
        text,
        reserved,
        tokens: &tokens,
        at: 0,
        program: Program::blank(text),
        mistakes: Vec::new(),
        keywords: Vec::new(),
        declared: Vec::new(),
        unknown: Vec::new(),
        singles: Vec::new(),
        context: Context::Setup,
        depth: 0,
        unclosed_braces: brackets::unclosed_braces(&tokens),
        has_stray_line: false,
        reports: 0,
        gave_up: false,
    };
    parser.declarations();
    let names = parser.declared_names();
    Parsed { program: parser.program, mistakes: parser.mistakes, keywords: parser.keywords, names }
}

impl<'a> Parser<'a> {
    fn token_at(&self, index: usize) -> &'a Token {
        &self.tokens[index.min(self.tokens.len() - 1)]
    }

    fn peek(&self) -> &'a Token {
        self.token_at(self.at)
    }

    fn ahead(&self, count: usize) -> &'a Token {
        self.token_at(self.at + count)
    }

    fn previous(&self) -> &'a Token {
        self.token_at(self.at.saturating_sub(1))
    }

    fn is_at(&self, kind: Kind) -> bool {
        self.peek().kind == kind
    }

    fn is_at_word(&self, word: &str) -> bool {
        self.peek().word == word
    }

    fn is_at_line_end(&self) -> bool {
        matches!(self.peek().kind, Kind::Newline | Kind::End)
    }

    fn take(&mut self) -> &'a Token {
        let token = self.peek();
        self.at = (self.at + 1).min(self.tokens.len() - 1);
        token
    }

    fn eat(&mut self, kind: Kind) -> bool {
        let found = self.is_at(kind);
        if found {
            self.take();
        }
        found
    }

    fn eat_keyword(&mut self, word: &str) -> bool {
        let found = self.is_at_word(word);
        if found {
            let span = self.take().span;
            self.keywords.push(span);
        }
        found
    }

    fn skip_newlines(&mut self) {
        while self.eat(Kind::Newline) {}
    }

    fn expect(&mut self, kind: Kind, what: &str) -> Parse<()> {
        if self.eat(kind) { Ok(()) } else { Err(self.expected(what)) }
    }

    /// From a span to the end of the last token taken.
    fn since(&self, start: Span) -> Span {
        start.through(self.previous().span)
    }

    /// A piece of the text, for a message.
    fn show(&self, span: Span) -> String {
        shortened(span.of(self.text))
    }

    /// Lists a mistake in its place among the others. In the message, `@` stands for the span's
    /// text, and `$` for that in quotes.
    fn report(&mut self, span: Span, message: &str) -> Failed {
        let place = self.mistakes.iter().take_while(|it| it.span.start <= span.start).count();
        let is_repeat = place > 0 && self.mistakes[place - 1].span == span;
        if place < MOST_MISTAKES && !is_repeat && !self.gave_up {
            let message = self.filled(message, span);
            self.mistakes.insert(place, Mistake::new(self.text, span, message));
            self.mistakes.truncate(MOST_MISTAKES);
        }
        self.reports += 1;
        if self.reports == MOST_REPORTS {
            self.give_up();
        }
        Failed
    }

    fn filled(&self, message: &str, span: Span) -> String {
        let mut filled = String::new();
        for character in message.chars() {
            match character {
                '$' => filled.push_str(&format!("\"{}\"", self.show(span))),
                '@' => filled.push_str(&self.show(span)),
                _ => filled.push(character),
            }
        }
        filled
    }

    /// Reads something that is one level further in.
    fn nested<T>(&mut self, read: fn(&mut Self) -> Parse<T>) -> Parse<T> {
        self.descend()?;
        let result = read(self);
        self.depth -= 1;
        result
    }

    fn descend(&mut self) -> Parse<()> {
        if self.depth < MOST_NESTING {
            self.depth += 1;
            return Ok(());
        }
        let message =
            format!("This is nested more than {MOST_NESTING} levels deep. Split it up with let.");
        self.report(self.previous().span, &message);
        self.give_up();
        Err(Failed)
    }

    fn give_up(&mut self) {
        self.gave_up = true;
        self.at = self.tokens.len() - 1;
    }
}
