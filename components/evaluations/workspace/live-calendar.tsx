import type { ReactNode } from "react";
import { CalendarApp } from "@/components/scenarios/apps/calendar-app";
import { screenHref, type WorkspaceView } from "@/lib/core/evaluations/workspace/screen";
import { Form, Input, Submit } from "./controls";

export function LiveCalendar({ apps: { calendar }, screen: { open } }: WorkspaceView): ReactNode {
  const event = typeof open === "number" ? calendar.events[open] : undefined;
  if (event || open === "new") {
    return (
      <Form fixed={event && { event: Number(open) }}>
        <h2>{event ? "Edit event" : "New event"}</h2>
        <Input name="title" label="Title" value={event?.title} />
        <div className="ws-row">
          <Input name="date" label="Date" value={event?.date} placeholder="YYYY-MM-DD" />
          <Input name="start" label="Start time" value={event?.start} />
          <Input name="end" label="End time" value={event?.end} />
        </div>
        <Input name="location" label="Location" value={event?.location} />
        <Input name="description" label="Description" value={event?.description} rows={5} />
        <div className="ws-row">
          <Submit change={event ? "edit_event" : "add_event"}>Save event</Submit>
          <a className="ws-plain" href={screenHref({ app: "calendar" })}>
            Cancel
          </a>
        </div>
      </Form>
    );
  }
  const edit = (index: number): ReactNode => (
    <a
      className="ws-plain ws-beside"
      href={screenHref({ app: "calendar", open: index })}
      aria-label={`Edit ${calendar.events[index]?.title}`}
    >
      Edit
    </a>
  );
  return (
    <>
      <div className="ws-form ws-bar">
        <a className="ws-primary" href={screenHref({ app: "calendar", open: "new" })}>
          New event
        </a>
      </div>
      <CalendarApp app={calendar} controls={edit} />
    </>
  );
}
