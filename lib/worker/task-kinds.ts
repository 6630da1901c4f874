import { renderWorkspace } from "@/components/evaluations/workspace/workspace-page";
import type { TaskKind } from "@/lib/use-cases/evaluations/jobs/task-kind";
import { judgeTask } from "@/lib/use-cases/evaluations/judge-task";
import { stateRunTask } from "@/lib/use-cases/evaluations/state-run-task";
import { uiRunTask } from "@/lib/use-cases/evaluations/ui-run-task";
import { searchStepTask } from "@/lib/use-cases/generations/search-step-task";

/** Every kind of work that a worker does. */
export const TASK_KINDS: TaskKind[] = [stateRunTask, uiRunTask(renderWorkspace), judgeTask, searchStepTask];
