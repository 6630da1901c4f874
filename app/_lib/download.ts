import contentDisposition from "content-disposition";

/** A response that the browser saves as a file. The name may be a user's text. */
export function download(fileName: string, mediaType: string, body: BodyInit): Response {
  const name = fileName.toWellFormed().replace(/[/\\\p{Cc}]/gu, "_");
  return new Response(body, {
    headers: {
      "Content-Type":
        mediaType.startsWith("text/") && !mediaType.includes(";") ? `${mediaType}; charset=utf-8` : mediaType,
      "Content-Disposition": contentDisposition(name, { fallback: name.replace(/[^\w.-]+/g, "_") }),
    },
  });
}
