import type { ReactNode } from "react";
import { TodoApp } from "@/components/scenarios/apps/todo-app";
import type { WorkspaceView } from "@/lib/core/evaluations/workspace/screen";
import { Form, Input, Submit } from "./controls";

export function LiveTodo({ apps: { todo }, typed }: WorkspaceView): ReactNode {
  const tick = (index: number): ReactNode => {
    const { text, done } = todo.todos[index] ?? {};
    return (
      <Form fixed={{ todo: index }} className="ws-inline">
        <Submit
          change="tick_todo"
          className="app-tick"
          label={`Mark as ${done ? "not done" : "done"}: ${text}`}
        >
          {done && "✓"}
        </Submit>
      </Form>
    );
  };
  return (
    <>
      <Form className="ws-form ws-bar">
        <Input name="text" typed={typed} label="New to-do" />
        <Submit change="add_todo">Add</Submit>
      </Form>
      <TodoApp app={todo} controls={tick} />
    </>
  );
}
