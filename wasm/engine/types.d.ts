// The shapes of the JSON interface. docs/api.md says what each field holds.

/** Such as `e4`. */
export type Square = string;
/** A letter of FEN. */
export type Man = string;
export type Point = [number, number];
export type Side = 'white' | 'black';
/** The name of a game, such as `dynamo`. */
export type Variant = string;
export type Rules = Record<string, string>;
export type Game = { variant: Variant; rules?: Rules; fen?: string; moves?: string[] };

export type Slide = { from: Square; to: Square | null; by: Point };
export type Wave = { pawns: Square[]; removed: Square[] };
export type Kind = 'plain' | 'swap' | 'push' | 'pull' | 'enPassant';
export type Scene = { kind: Kind; mover: Square; aim: Square; slides: Slide[]; blast: Wave[] };
export type Choice = { square: Square; piece: string };
export type Move = Scene & {
  id: string;
  notation: string;
  removed: Square[];
  promotion?: string;
  choice?: Choice;
};
export type Position = { fen: string; turn: Side; number: number; checks: Scene[] };
export type Ending =
  | 'checkmate'
  | 'stalemate'
  | 'kingLost'
  | 'nuclearDraw'
  | 'pawnArrived'
  | 'repetition'
  | 'fiftyMoves'
  | 'insufficientMaterial';
export type Outcome = { winner: Side | null; ending: Ending };
export type View = { positions: Position[]; moves: Move[]; legal: Move[]; outcome: Outcome | null };

export type Forced = { winner: Side; moves: number };
/** For White. */
export type Score = { centipawns: number } | Forced;
export type Line = { score: Score; bound?: 'lower' | 'upper'; first: Move; notation: string[] };
export type Report = { depth: number; nodes: number; milliseconds: number; lines: Line[] };
/** It needs at least one of `milliseconds`, `depth` and `nodes`. */
export type Order = {
  game: Game;
  milliseconds?: number;
  depth?: number;
  nodes?: number;
  level?: number;
  lines?: number;
  book?: boolean;
  clock?: { remaining: number; increment: number };
};
export type ZeroMove = {
  id: string;
  notation: string;
  score: Score;
  replies: number;
  lost: number;
};
export type ProofMove = { id: string; notation: string; score: Forced };
export type Probe = { verdict: { winner: Side | null; moves?: number } | null };

export type ReviewOrder = { game: Game; milliseconds?: number; nodes?: number };
export type Lapse = 'inaccuracy' | 'mistake' | 'blunder';
/** What a review says of a move. */
export type Verdict = {
  score: Score;
  loss?: number;
  mark?: Lapse | null;
  better?: { moves: string[]; notation?: string[]; score?: Score } | null;
};
export type Standing = { ply: number; chances: number; id?: string; notation?: string };
export type Tally = Record<
  'moves' | 'inaccuracies' | 'mistakes' | 'blunders' | 'averageLoss',
  number
>;
export type Summary = { summary: Record<Side, Tally> };
export type Puzzle = { fen: string; moves: string[]; notation: string[]; grade: number };
export type DiagramOrder = { game: Game; move?: string; flip?: boolean };

export type Problem = { game: Game; stipulation: string; milliseconds: number };
export type Play = {
  id: string;
  notation: string;
  side: Side;
  fen: string;
  next: Play[];
  threat?: Play[];
  zugzwang?: boolean;
  cutShort?: boolean;
  refutation?: Play;
};
export type Solution = {
  stipulation: string;
  complete: boolean;
  count: number;
  keys: string[];
  solutions: Play[];
  setPlay?: Play[];
  tries?: Play[];
  text: string;
};

/** A node of a tree. */
export type Note = {
  parent?: number;
  move?: string;
  startingComments?: string[];
  comments?: string[];
  nags?: number[];
};
export type Step = { move: Move | null; position: Position; outcome: Outcome | null };
export type Tags = Record<string, string>;
export type GameRecord = {
  game: Game;
  tags?: Tags;
  tree?: Note[];
  comments?: Record<number, string>;
  result?: Side | 'draw' | null;
  closing?: string;
};
export type Entry =
  | { record: GameRecord & { game: { moves: string[] } }; tree: Note[]; warnings: string[] }
  | { refusal: string };

export type LessonText = { title: string; task: string; moral: string };
export type Lesson = {
  name: string;
  variant: Variant;
  fen: string;
  solutions: string[];
  en: LessonText;
  ru: LessonText;
};
export type Words = Record<'en' | 'ru', string>;
/** Its labels are its own, and then one for each value unless it is a switch. */
export type Rule = { name: string; values: string[]; labels: Words[] };
export type Descriptor = {
  name: Variant;
  title: Words;
  pitch: Words;
  hint: Words;
  emblem: Man;
  colours: Record<'light' | 'dark' | 'frame', string>;
  bombs: boolean;
  captures: boolean;
  castling: boolean;
  taught: boolean;
  puzzles: boolean;
  rules: Rule[];
};
