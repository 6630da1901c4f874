import type { ReactNode } from "react";
import { ShopApp } from "@/components/scenarios/apps/shop-app";
import type { WorkspaceView } from "@/lib/core/evaluations/workspace/screen";
import type { Shelf } from "@/lib/core/scenarios/apps/apps";
import { Form, Input, Submit } from "./controls";

const MOVES: Record<Shelf, { to: Shelf; name: string }[]> = {
  cart: [
    { to: "saved", name: "Save for later" },
    { to: "catalog", name: "Remove" },
  ],
  saved: [{ to: "cart", name: "Move to cart" }],
  catalog: [{ to: "cart", name: "Add to cart" }],
  orders: [],
};

export function LiveShop({ apps: { shop }, typed }: WorkspaceView): ReactNode {
  const moves = (index: number): ReactNode => {
    const product = shop.products[index];
    return MOVES[product?.shelf ?? "orders"].map(({ to, name }) => (
      <Form key={to} fixed={{ product: index, shelf: to }} className="ws-inline">
        <Submit change="move_product" className="ws-plain" label={`${name}: ${product?.name}`}>
          {name}
        </Submit>
      </Form>
    ));
  };
  return (
    <>
      <Form className="ws-form ws-bar">
        <Input name="name" typed={typed} label="Another product" />
        <Submit change="add_product">Add to cart</Submit>
      </Form>
      <ShopApp app={shop} controls={moves} />
    </>
  );
}
