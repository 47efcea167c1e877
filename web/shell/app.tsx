import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../art/icon.tsx";
import { Home } from "../home/home.tsx";
import { TripScreen } from "../trip/trip-screen.tsx";
import { Unavailable } from "../trip/unplanned.tsx";
import { type Route, routeOf } from "./route.ts";
import { TokenDialog } from "./token-dialog.tsx";

const THEME = "trip-planner.theme";

function applyTheme(): void {
  document.documentElement.dataset.theme = localStorage.getItem(THEME) ?? "";
}

function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (localStorage.getItem(THEME) ?? system) === "dark" ? "light" : "dark";
  if (next === system) localStorage.removeItem(THEME);
  else localStorage.setItem(THEME, next);
  applyTheme();
}

applyTheme();

function Screen({ route }: { route: Route }): VNode {
  if (route.screen === "trip") return <TripScreen id={route.id} pass={route.pass} />;
  return route.screen === "home" ? <Home /> : <Unavailable reason={route.reason} />;
}

export function App(): VNode {
  const [arrival, setArrival] = useState<{ route: Route; number: number }>();
  useEffect(() => {
    let arrivals = 0;
    const arrive = async (): Promise<void> => {
      const number = ++arrivals;
      // The screen that is left must stop calling before the token changes.
      setArrival(undefined);
      const route = await routeOf(location.hash);
      if (number !== arrivals) return;
      setArrival({ route, number });
      scrollTo(0, 0);
      if (number > 1) document.querySelector("main")?.focus({ preventScroll: true });
    };
    void arrive();
    addEventListener("hashchange", arrive);
    return () => removeEventListener("hashchange", arrive);
  }, []);
  return (
    <>
      <header class="masthead page">
        <a class="wordmark" href="#/">
          Trip Planner
        </a>
        {arrival?.route.screen === "trip" && (
          <a class="button quiet" href="#/">
            Your trips
          </a>
        )}
        <button type="button" class="button quiet round" aria-label="Switch light and dark" onClick={switchTheme}>
          <Icon name="contrast" />
        </button>
      </header>
      <main tabIndex={-1}>{arrival && <Screen key={arrival.number} route={arrival.route} />}</main>
      <TokenDialog />
    </>
  );
}
