// Tells the server this browser's time zone, which the admin's lists and date filters then use.

const { cookie, path, shown, reloadable } = document.getElementById("time-zone").dataset;
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const setting = `${cookie}=${zone}`;
const isSet = () => document.cookie.split("; ").includes(setting);

if (!isSet()) {
  document.cookie = `${setting}; path=${path}; max-age=31536000; samesite=lax`;
  // A browser that refuses the cookie would otherwise reload for ever.
  if (isSet() && zone !== shown && reloadable !== undefined) location.reload();
}
