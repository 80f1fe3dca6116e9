FROM python:3.11-slim
ENV PYTHONUNBUFFERED=1 LIARSDICE_DATA_DIR=/home/liarsdice/data

WORKDIR /source
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps . && useradd --create-home liarsdice

USER liarsdice
WORKDIR /home/liarsdice
EXPOSE 8000
CMD ["liarsdice", "serve", "--host", "0.0.0.0"]
