import { render } from "preact";
import { App } from "./shell/app.tsx";

// A worker covers only the addresses under its scope, and a stage's may be typed without its last slash.
if (!location.pathname.endsWith("/")) history.replaceState(null, "", `${location.pathname}/${location.hash}`);
history.scrollRestoration = "manual";

render(<App />, document.getElementById("app") as HTMLElement);

// Where a browser withholds workers, the page works as long as there is a network.
const worker = document.querySelector<HTMLMetaElement>("meta[name=worker]")?.content ?? "";
navigator.serviceWorker?.register(worker, { scope: "./" }).catch(() => undefined);
