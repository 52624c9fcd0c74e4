/** The lines of loading-words.txt, joined by "|". */
declare const LOADING_WORDS: string;
