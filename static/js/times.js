// Rewrites each <time> in the visitor's own zone. Its format uses the letters of Django's dates.

const LETTERS = { l: "weekday", j: "day", M: "month", Y: "year", H: "hour", i: "minute", T: "timeZoneName" };

function localise() {
  for (const time of document.querySelectorAll("time[data-format]")) {
    const parts = partsOf(new Date(time.dateTime));
    const text = time.dataset.format.replace(/[a-z]/gi, (letter) => parts[LETTERS[letter]]);
    if (time.textContent !== text) time.textContent = text;
  }
}

let formatter;

function partsOf(date) {
  formatter ??= new Intl.DateTimeFormat(document.documentElement.lang, {
    weekday: "long",
    day: "numeric",
    month: "short",
    year: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
    timeZoneName: "short",
  });
  return Object.fromEntries(formatter.formatToParts(date).map(({ type, value }) => [type, value]));
}

localise();
// Each step of a replay brings the server's text back.
new MutationObserver(localise).observe(document.body, { subtree: true, childList: true, characterData: true });
