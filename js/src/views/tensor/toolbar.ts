/** The tensor's toolbar: the slice, raw or dequantized values, the comparison and saving. */

import { joinPresent } from "../../shared/collections";
import { button, dropdown, h, icon, textBox } from "../../shared/ui/dom";
import { onKeys } from "../../shared/ui/keys";
import { type KernelRequest, StatusLine } from "../../shared/widget/kernel";
import type { TensorOptions, TensorState } from "./wire";

const SAVE = "M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10";

export class TensorToolbar {
  readonly status = new StatusLine();
  readonly #title = h("div", { class: "ow-tensor-name ow-truncate" });
  readonly #slice = textBox("Slice", { class: "ow-slice", placeholder: "[0, :, 3:9]" });
  readonly #form = dropdown("Form", (form) => this.choose({ dequantized: form === "real" }));
  readonly #against = dropdown("Compare with", (index) =>
    this.choose({ against: this.#tensor?.others[Number(index)] ?? null }),
  );
  readonly #tolerances = {
    atol: textBox("Absolute tolerance", { class: "ow-short" }),
    rtol: textBox("Relative tolerance", { class: "ow-short" }),
  };
  readonly #tolerance = h("div", { class: "ow-fields" });
  readonly #file = textBox("File", { class: "ow-slice" });
  readonly #saving = h("div", { class: "ow-toolbar", hidden: "" });
  readonly element = h("div");
  #tensor?: TensorState;

  constructor(private readonly ask: KernelRequest) {
    const slice = this.#slice;
    slice.title = "A slice such as [0, :, 3:9]. Enter shows it.";
    this.#sendOnChange(slice, () => ({ slice: slice.value }));
    for (const [name, box] of Object.entries(this.#tolerances)) {
      // Text that is not a number is sent unchanged, so that the kernel's error can quote it.
      this.#sendOnChange(box, () => ({
        [name]: Number.isFinite(+box.value) ? +box.value : box.value,
      }));
      this.#tolerance.append(h("label", {}, name, box));
    }
    const toggle = () => {
      this.#saving.hidden = !this.#saving.hidden;
      opener.ariaExpanded = `${!this.#saving.hidden}`;
      this.#file.value = `${this.#tensor?.name.replace(/[^\w.-]+/g, "_")}.npy`;
      this.#file.focus();
    };
    const save = async (sliced: boolean) => {
      if (await this.status.track(ask({ do: "save", path: this.#file.value, sliced }))) toggle();
    };
    const names = { "aria-label": "Save as .npy", title: "Save as .npy" };
    const opener = button({ class: "ow-icon", ...names }, toggle, icon(SAVE));
    onKeys(this.#file, { Enter: () => save(false), Escape: toggle });
    this.#saving.append(
      h("label", {}, "File on the kernel's machine", this.#file),
      button({ class: "ow-button" }, () => save(false), "Save tensor"),
      button({ class: "ow-button" }, () => save(true), "Save slice"),
    );
    const fields = [h("label", {}, "Slice", slice), this.#form.element, this.#against.element];
    const bar = h("div", { class: "ow-toolbar" }, this.#title, ...fields, this.#tolerance, opener);
    this.element.append(bar, this.#saving, this.status.element);
  }

  async choose(changes: Partial<TensorOptions>): Promise<boolean> {
    const worked = await this.status.track(this.ask({ do: "choose", changes }));
    if (!worked && this.#tensor) this.#showPickers(this.#tensor);
    return worked;
  }

  show(tensor: TensorState): void {
    const before = this.#tensor;
    this.#tensor = tensor;
    const about = `${tensor.dtype} ${tensor.shape.join("×") || "scalar"}`;
    this.#title.title = [tensor.name, about, tensor.scheme].join("\n").trim();
    const detail = joinPresent([about, tensor.scheme], " · ");
    this.#title.replaceChildren(h("strong", {}, tensor.name), " ", detail);
    for (const [name, box] of Object.entries({ slice: this.#slice, ...this.#tolerances })) {
      const key = name as keyof TensorOptions;
      // A box that the user is typing in keeps its text, unless its value in the kernel has
      // changed.
      if (before?.[key] !== tensor[key] || !box.matches(":focus")) box.value = `${tensor[key]}`;
      box.ariaInvalid = "false";
    }
    this.#showPickers(tensor);
    this.status.show(tensor.note ?? "");
  }

  #showPickers({ scheme, canBeRaw, dequantized, others, against }: TensorState): void {
    const forms = Object.entries({ real: "Dequantized", raw: "Raw" });
    this.#form.show(forms, dequantized ? "real" : "raw");
    Object.assign(this.#form.element, { hidden: !scheme, disabled: !canBeRaw });
    const options = others.map((name, index): [string, string] => [`${index}`, `Minus ${name}`]);
    const current = against === null ? -1 : others.indexOf(against);
    this.#against.show([["-1", "No comparison"], ...options], `${current}`);
    this.#against.element.hidden = !others.length;
    this.#tolerance.hidden = against === null;
  }

  #sendOnChange(box: HTMLInputElement, changes: () => Partial<TensorOptions>): void {
    box.addEventListener("change", async () => {
      box.ariaInvalid = `${!(await this.choose(changes()))}`;
    });
  }
}
