import type { ReactNode } from "react";
import { ButtonLink } from "@/components/shared/ui/button";

/** The two ways to get runs, for those who may. */
export function AddRunsButtons(): ReactNode {
  return (
    <>
      <ButtonLink href="/imports" variant="primary">
        Import results
      </ButtonLink>
      <ButtonLink href="/evaluations">Evaluate a model</ButtonLink>
    </>
  );
}
