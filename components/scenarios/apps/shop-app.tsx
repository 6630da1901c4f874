import type { ReactNode } from "react";
import { SHELVES, type Shelf, type Shop } from "@/lib/core/scenarios/apps/apps";
import { Empty, FieldList, type Marked, numbered, Text, type WithControls } from "./parts";

const SHELF_NAMES: Record<Shelf, string> = {
  cart: "Cart",
  saved: "Saved for later",
  catalog: "Products",
  orders: "Orders",
};

export function ShopApp({ app, marks, controls }: Marked & WithControls & { app: Shop }): ReactNode {
  return (
    <>
      {SHELVES.map((shelf) => {
        const products = numbered(app.products).filter((product) => product.shelf === shelf);
        if (products.length === 0 && shelf !== "cart") return null;
        return (
          <div key={shelf}>
            <p className="app-heading">{`${SHELF_NAMES[shelf]} (${products.length})`}</p>
            {products.length === 0 && <Empty>The cart is empty.</Empty>}
            <ul className="app-rows">
              {products.map(({ name, price, extra, index }) => (
                <li key={index}>
                  <span className="app-thumb" aria-hidden="true">
                    {/[\p{L}\p{N}]/u.exec(name)?.[0]}
                  </span>
                  <div className="app-grow">
                    <Text marks={marks}>{name}</Text>
                  </div>
                  <FieldList fields={extra} marks={marks} />
                  {price !== "" && (
                    <span className="app-price">
                      <Text marks={marks}>{price}</Text>
                    </span>
                  )}
                  {controls?.(index)}
                </li>
              ))}
            </ul>
          </div>
        );
      })}
      <FieldList fields={app.extra} marks={marks} />
    </>
  );
}
