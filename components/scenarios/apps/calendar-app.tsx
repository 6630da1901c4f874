import type { ReactNode } from "react";
import type { Calendar, CalendarEvent } from "@/lib/core/scenarios/apps/apps";
import { Empty, FieldList, type Marked, numbered, Text, type WithControls } from "./parts";

const ISO_TIME = /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)/;

/** An agenda. Within a day the events keep the state's order, since what stands beside what is part of a scenario. */
export function CalendarApp({ app, marks, controls }: Marked & WithControls & { app: Calendar }): ReactNode {
  const events = numbered(app.events);
  const days = [...new Set(events.map(dayOf))];
  return (
    <>
      {events.length === 0 && <Empty>No events.</Empty>}
      {days.map((day) => (
        <div key={day}>
          {days.some(Boolean) && (
            <p className="app-heading">
              <Text marks={marks}>{day || "No date"}</Text>
              {weekdayOf(day)}
            </p>
          )}
          <ul className="app-agenda">
            {events
              .filter((event) => dayOf(event) === day)
              .map((event) => (
                <li key={event.index}>
                  <EventCard event={event} marks={marks} />
                  {controls?.(event.index)}
                </li>
              ))}
          </ul>
        </div>
      ))}
      <FieldList fields={app.extra} marks={marks} />
    </>
  );
}

function EventCard({ event, marks }: Marked & { event: CalendarEvent }): ReactNode {
  const clock = ISO_TIME.exec(event.start)?.[2];
  const span = [event.start, event.end].filter(Boolean).join(" – ");
  const lines = numbered([clock ? span : "", event.location, event.description].map((text) => ({ text })));
  return (
    <>
      <span className="app-time">{clock ?? <Text marks={marks}>{span}</Text>}</span>
      <div className="app-event">
        <strong>
          <Text marks={marks}>{event.title || "Untitled event"}</Text>
        </strong>
        {lines
          .filter(({ text }) => text !== "")
          .map(({ text, index }) => (
            <p key={index} className="app-note">
              <Text marks={marks}>{text}</Text>
            </p>
          ))}
        <FieldList fields={event.extra} marks={marks} />
      </div>
    </>
  );
}

function dayOf({ date, start }: CalendarEvent): string {
  return date || (ISO_TIME.exec(start)?.[1] ?? "");
}

function weekdayOf(day: string): string {
  const time = /^\d{4}-\d\d-\d\d$/.test(day) ? Date.parse(day) : Number.NaN;
  if (Number.isNaN(time)) return "";
  return ` · ${new Date(time).toLocaleDateString("en-US", { weekday: "long", timeZone: "UTC" })}`;
}
