// Tells source code, which may name an error or quote its message, from a program's output.

const STRING = String.raw`[fr]?["'\x60]`;

const SOURCE = new RegExp(
  // A notebook numbers the lines that it shows, and points at one.
  String.raw`^(?:-*> ?|❱ ?)?(?:\d{1,5}[ │|]+)?(?:${[
    String.raw`(?:raise|throw(?: new)?) [\w.]+(?:\(|$)`,
    String.raw`(?:\} ?)?(?:except|catch)\b.{0,120}[:{](?: *#.*)?$`,
    String.raw`class \w+[(:]`,
    String.raw`(?:if|elif|while|assert|return)\b.{0,200}?(?:[ (]${STRING}|/.+/\.test)`,
    String.raw`(?:with )?[a-z_][\w.]{0,60}!?\((?:[\w.]+, ?(?:\w+=)?)?${STRING}`,
    String.raw`(?:(?:const|let|var) )?[A-Za-z_][\w.]{0,60}(?:\[.{1,40}\])? [:+]?= [[(]?${STRING}`,
  ].join('|')})`,
);

export function isSourceCode(text: string): boolean {
  return SOURCE.test(text);
}
