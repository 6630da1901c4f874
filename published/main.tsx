// The program of a published site. It draws the app's own components from the files that `leakboard publish` wrote.
import "./site.css";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { ButtonLink } from "@/components/shared/ui/button";
import { DrawnFor } from "@/components/shared/ui/filter-form";
import { PageHeader } from "@/components/shared/ui/page";
import { AppError, messageOf } from "@/lib/core/shared/errors";
import type { Front } from "@/lib/use-cases/snapshots/publish/parts";
import { type Address, AddressContext, HasPageContext, parseAddress } from "./address";
import { Frame } from "./frame";
import { load } from "./load";
import { type Drawn, pageAt } from "./routes";
import { changeEntry, scrollFor } from "./scroll";

const container = document.getElementById("site") as HTMLElement;
const root = createRoot(container);

async function draw(front: Front, address: Address): Promise<Drawn> {
  try {
    const page = pageAt(front, address);
    if (!page) throw new AppError("not_found", "This site has no page at this address.");
    return await page();
  } catch (error) {
    const title = "Nothing to show here";
    const home = <ButtonLink href="/">Back to the leaderboard</ButtonLink>;
    return { title, content: <PageHeader title={title} description={messageOf(error)} actions={home} /> };
  }
}

async function show(front: Front, before?: Address): Promise<void> {
  const { hash } = location;
  const address = parseAddress(hash);
  const place = changeEntry();
  const { title, content } = await draw(front, address);
  if (hash !== location.hash) return;
  document.title = `${title} · ${front.snapshot.name}`;
  flushSync(() =>
    root.render(
      <AddressContext value={address}>
        <HasPageContext value={(other) => pageAt(front, other) !== undefined}>
          <DrawnFor address={hash} leftOut={[]}>
            <Frame key={address.path} front={front}>
              {content}
            </Frame>
          </DrawnFor>
        </HasPageContext>
      </AddressContext>,
    ),
  );
  scrollFor(address, before, place);
}

load("front").then(
  (front) => {
    window.addEventListener("hashchange", ({ oldURL }) => show(front, parseAddress(new URL(oldURL).hash)));
    return show(front);
  },
  (error: unknown) => root.render(<p role="alert">{messageOf(error)}</p>),
);
