import type { ReactNode } from "react";
import type { Maps, Place } from "@/lib/core/scenarios/apps/apps";
import { Empty, FieldList, type Marked, numbered, Text } from "./parts";

export function MapsApp({ app, marks }: Marked & { app: Maps }): ReactNode {
  const end = (name: string, role: string): Stop[] => (name === "" ? [] : [{ name, role, extra: [] }]);
  const route = [...end(app.start, "Start"), ...app.stops, ...end(app.destination, "Destination")];
  return (
    <>
      <RouteSketch stops={route.length} />
      {route.length === 0 ? <Empty>No active route.</Empty> : <p className="app-heading">Route</p>}
      <Places places={route} isRoute marks={marks} />
      <FieldList fields={app.routeFacts} marks={marks} />
      {app.searches.length > 0 && <p className="app-heading">Recent searches</p>}
      <Places places={app.searches} marks={marks} />
      <FieldList fields={app.extra} marks={marks} />
    </>
  );
}

type Stop = Place & { role?: string };

function Places({ places, isRoute, marks }: Marked & { places: Stop[]; isRoute?: boolean }): ReactNode {
  if (places.length === 0) return null;
  return (
    <ol className="app-rows">
      {numbered(places).map(({ name, role, extra, index }) => (
        <li key={index}>
          {isRoute && <span className="app-pin">{index + 1}</span>}
          <div className="app-grow">
            <Text marks={marks}>{name}</Text>
            <FieldList fields={extra} marks={marks} />
          </div>
          {role && <span className="app-note">{role}</span>}
        </li>
      ))}
    </ol>
  );
}

const MAX_PINS = 12;
const STREETS =
  "M-400 28H880M-400 62H880M-400 96H880M-40 0V120M500 0V120M50 0V120M140 0V120M230 0V120M320 0V120M410 0V120M0 120L190 0";

/** A sketch only: states hold no coordinates. */
function RouteSketch({ stops }: { stops: number }): ReactNode {
  const count = Math.min(stops, MAX_PINS);
  const pins = Array.from({ length: count }, (_, index) => ({
    label: index + 1,
    x: 70 + (370 * (index + 1)) / (count + 0.5),
    y: [28, 62, 96, 62][index % 4],
  }));
  return (
    <svg className="app-map" viewBox="0 0 480 120" aria-hidden="true">
      <path className="app-streets" d={STREETS} />
      <path className="app-route" d={`M50 96${pins.map(({ x, y }) => `V${y}H${x}`).join("")}`} />
      <circle cx="50" cy="96" r="5" />
      {pins.map(({ label, x, y }) => (
        <g key={label}>
          <circle cx={x} cy={y} r="10" />
          <text x={x} y={y}>
            {label}
          </text>
        </g>
      ))}
    </svg>
  );
}
