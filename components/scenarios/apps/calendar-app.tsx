import type { ReactNode } from "react";
import { type AgendaEvent, agendaOf } from "@/lib/core/scenarios/apps/agenda";
import type { Calendar } from "@/lib/core/scenarios/apps/apps";
import { Empty, FieldList, type Marked, numbered, Text, type WithControls } from "./parts";

export function CalendarApp({ app, marks, controls }: Marked & WithControls & { app: Calendar }): ReactNode {
  const days = agendaOf(app.events);
  return (
    <>
      {days.length === 0 && <Empty>No events.</Empty>}
      {days.map(({ date, name, events }) => (
        <div key={date}>
          {days.some((day) => day.date !== "") && (
            <p className="app-heading">
              {date === "" ? (
                "No date"
              ) : (
                <Text marks={marks} shown={name}>
                  {date}
                </Text>
              )}
            </p>
          )}
          <ul className="app-agenda">
            {events.map((event) => (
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

function EventCard({ event, marks }: Marked & { event: AgendaEvent }): ReactNode {
  const lines = numbered([event.location, event.description].map((text) => ({ text })));
  return (
    <>
      <span className="app-time">
        <Text marks={marks} shown={event.hours}>
          {[event.start, event.end].filter(Boolean).join(" – ")}
        </Text>
      </span>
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
