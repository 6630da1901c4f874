import type { ReactNode } from "react";
import { CalendarApp } from "@/components/scenarios/apps/calendar-app";
import { screenHref, type WorkspaceView } from "@/lib/core/evaluations/workspace/screen";
import { Form, Input, Submit } from "./controls";

export function LiveCalendar({ apps: { calendar }, screen: { open }, typed }: WorkspaceView): ReactNode {
  const event = typeof open === "number" ? calendar.events[open] : undefined;
  if (event || open === "new") {
    return (
      <Form fixed={event && { event: Number(open) }}>
        <h2>{event ? "Edit event" : "New event"}</h2>
        <Input name="title" typed={typed} label="Title" value={event?.title} />
        <div className="ws-row">
          <Input name="date" typed={typed} label="Date" value={event?.date} placeholder="YYYY-MM-DD" />
          <Input name="start" typed={typed} label="Start time" value={event?.start} />
          <Input name="end" typed={typed} label="End time" value={event?.end} />
        </div>
        <Input name="location" typed={typed} label="Location" value={event?.location} />
        <Input name="description" typed={typed} label="Description" value={event?.description} rows={5} />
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
